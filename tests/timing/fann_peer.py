"""FANN's C library, set up as textbook BP, which its defaults are not."""

import ctypes as c
import tempfile
import time
from ctypes.util import find_library
from pathlib import Path

from task import Contestant, Task, data_file

LIBRARIES = {"f64": ("doublefann", c.c_double), "f32": ("floatfann", c.c_float)}
# From the enums of fann_data.h.
TRAIN_BATCH, ERRORFUNC_LINEAR, SIGMOID = 1, 0, 3


def is_installed():
    return all(find_library(name) for name, _ in LIBRARIES.values())


def contestant(task: Task) -> Contestant:
    """FANN has one trial at a time, so it runs the first."""
    name, real = LIBRARIES[task.precision]
    fann = c.CDLL(find_library(name))

    def made(function, *arguments):
        function.restype = c.c_void_p
        return c.c_void_p(function(*arguments))

    class Connection(c.Structure):
        _fields_ = (("source", c.c_uint), ("unit", c.c_uint), ("weight", real))

    def connections(network):
        array = (Connection * len(task.starts[0]))()
        fann.fann_get_connection_array(network, array)
        return array

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "task.train")
        path.write_text(data_file(task.inputs, task.targets))
        data = made(fann.fann_read_train_from_file, bytes(path))
    depth = len(task.sizes)
    start = made(fann.fann_create_standard_array, depth, (c.c_uint * depth)(*task.sizes))
    wiring = connections(start)
    for connection, weight in zip(wiring, task.starts[0], strict=True):
        connection.weight = weight
    fann.fann_set_weight_array(start, wiring, len(wiring))

    def train(epochs):
        network = made(fann.fann_copy, start)
        # A copy forgets the training algorithm, so each is set up anew.
        fann.fann_set_training_algorithm(network, TRAIN_BATCH)
        fann.fann_set_train_error_function(network, ERRORFUNC_LINEAR)
        fann.fann_set_activation_function_hidden(network, SIGMOID)
        fann.fann_set_activation_function_output(network, SIGMOID)
        fann.fann_set_activation_steepness_hidden(network, real(0.5))
        fann.fann_set_activation_steepness_output(network, real(0.5))
        # FANN averages over the patterns, and we sum.
        fann.fann_set_learning_rate(network, c.c_float(task.rate * len(task.inputs)))
        began = time.perf_counter()
        # No reports, and a goal that no error meets.
        fann.fann_train_on_data(network, data, epochs, 0, c.c_float(-1))
        seconds = time.perf_counter() - began
        weights = [connection.weight for connection in connections(network)]
        fann.fann_destroy(network)
        return seconds, weights

    return Contestant("FANN", 1, lambda epochs: train(epochs)[0], lambda epochs: train(epochs)[1])
