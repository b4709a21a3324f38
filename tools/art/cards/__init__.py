"""The deck: faces, backs and suit signs."""
