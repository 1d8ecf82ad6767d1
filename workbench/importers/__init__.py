"""Readers that turn outside files into documents."""
