# What `backbench bench` times when it is given no file. It adds every other algorithm, and any
# problem from outside.
title: The cost of each algorithm
trials: 256
baseline: bp

problems:
  - modified-xor
  - encoder
  # Its solutions take too long to repeat, so only its epochs are timed.
  - {name: two-spirals, success: none}
algorithms:
  - bp
