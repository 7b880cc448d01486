"""The parts of `burrow check`: a confined process for each pupil's code, and the printed marks."""
