# Bi et al. conclude that their added terms avoid local minima "without much additional computation".
title: The cost of added terms
trials: 1024

problems:
  - {name: modified-xor, hidden: 2, init: {uniform: 1}, max_epochs: 10000, success: {half_sse: 0.01}}
# Online updates in this order are the reading that fits their Table 1.
order: 0-3-1-2-4
update: [online, batch]
algorithms:
  - {name: bp, learning_rate: 0.5}
  - {name: added-terms, learning_rate: 0.5}

baseline: bp
matching: update
