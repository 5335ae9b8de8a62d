"""What comes in and goes out as a file or on paper. Plain values in, plain values out."""
