"""What people say, by column and by date, and why."""
