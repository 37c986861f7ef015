"""Boards, moves and addresses, to and from text."""
