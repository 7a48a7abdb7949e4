"""What falls on which day, by the chats and the documents."""
