from glob import glob

from pybind11.setup_helpers import ParallelCompile, Pybind11Extension
from setuptools import setup

ParallelCompile().install()
core = Pybind11Extension(
    "slicesmith.search._native",
    sorted(glob("search/native/*.cpp")),
    depends=sorted(glob("search/native/*.hpp")),
    cxx_std=20,
    extra_compile_args=["-O3"],
)
setup(ext_modules=[core])
