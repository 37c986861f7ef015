"""The command line. Files, processes and printing happen here and nowhere else."""
