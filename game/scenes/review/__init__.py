"""Past hands, step by step."""
