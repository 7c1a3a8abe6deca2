"""What the commands write: converted rows and reports."""
