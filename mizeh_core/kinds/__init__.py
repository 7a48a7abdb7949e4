"""The kinds of question: a table, and a module for each."""
