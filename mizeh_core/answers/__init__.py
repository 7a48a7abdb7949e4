"""What the person reads: quotations, or a model's answer once it is checked."""
