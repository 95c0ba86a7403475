"""What every layer needs: errors and their wording, folders, caches and files."""
