"""The page: `mizeh web`."""
