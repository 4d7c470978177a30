"""The engines that search for kernels, and that prove bounds on them."""
