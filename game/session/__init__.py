"""The controller: action, rules, autosave, then events and their wording."""
