"""What an analyst does, joining storage and engine. The window and the command line both call these."""
