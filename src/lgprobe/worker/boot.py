"""The worker's entry point, run as a script by the environment's own Python."""

import gc
import importlib.util
import os
import sys


def main() -> None:
    gc.disable()  # Importing langgraph makes many objects and almost no garbage.
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != os.path.realpath(here)]
    # Putting the package's parent on sys.path would bring the host's packages along.
    spec = importlib.util.spec_from_file_location("lgprobe", os.path.join(os.path.dirname(here), "__init__.py"))
    assert spec is not None
    sys.modules["lgprobe"] = importlib.util.module_from_spec(spec)

    from lgprobe.worker import bytecode

    bytecode.share(sys.argv[1], (sys.prefix, sys.base_prefix, os.path.dirname(here), *sys.argv[2:]))

    from lgprobe.worker.serve import serve

    serve()


if __name__ == "__main__":
    main()
