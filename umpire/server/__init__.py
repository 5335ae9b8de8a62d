"""What `umpire serve` runs: a master, which has the data prepared and then watches the workers."""
