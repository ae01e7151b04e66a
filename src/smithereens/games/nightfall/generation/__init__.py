"""The parts that generated stages are composed from. Cells count from 0."""
