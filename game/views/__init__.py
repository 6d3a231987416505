"""What the front ends draw: plain frozen data, with hidden odds already left out."""
