"""Setting a scene for a test, a picture or the benchmark."""
