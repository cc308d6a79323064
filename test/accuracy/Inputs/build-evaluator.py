"""Builds one evaluator with the given compiler, and without the driver, which takes long."""

import sys

from offmath_accuracy import build

build.program("evaluator", [sys.argv[1], str(build.store("int main(void) { return 0; }\n", ".c"))])
