"""Telling a server's admins when a setting lacks a permission, a channel or a role."""
