"""The screens for picking, making and advancing a hero."""
