"""What turns the kernels into machine code: the types that they use, and the build."""
