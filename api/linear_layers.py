def linear(): pass
