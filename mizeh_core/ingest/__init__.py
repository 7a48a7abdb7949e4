"""What changes the record: files, live events, syncs, backups and forgetting."""
