"""Files that apps and spreadsheets write: zips, chats as JSON, tables, and saved states."""
