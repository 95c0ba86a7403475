"""Files that apps and spreadsheets write: chats as JSON, tables, and saved states."""
