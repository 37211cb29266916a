"""What people see: a view in; text, picture and controls out. Nothing here talks to Discord or the database."""
