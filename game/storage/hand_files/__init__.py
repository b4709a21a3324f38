"""The one way in for hands from elsewhere: files, folders and zips of any format we read."""
