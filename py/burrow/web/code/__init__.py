"""The playground for maze solvers and generators."""
