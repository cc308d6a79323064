"""The Python half of tools/accuracy. See accuracy/README.md."""
