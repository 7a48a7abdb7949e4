"""The page: `mizeh web`. It calls only the facade."""
