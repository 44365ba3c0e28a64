"""Where an export or a report goes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ..problem import Problem


@contextmanager
def writing(path: Path | None) -> Iterator[IO[bytes]]:
    """Standard output, or a file that replaces the old one only once it is whole."""
    if path is None or str(path) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif path.is_dir():
        raise Problem(f"{path} is a folder. Give -o the name of a file.")
    elif not path.parent.is_dir():
        raise Problem(f"There is no folder {path.parent}. Make it, or give -o another place.")
    elif path.suffix == ".sqlite" and path.exists():
        raise Problem(f"{path} looks like an archive, so it is not replaced. Give -o another name.")
    elif path.exists() and not path.is_file():  # a device or a pipe
        with path.open("wb") as file:
            yield file
    else:
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            with draft.open("wb") as file:
                yield file
            draft.replace(target)
        except OSError as error:
            raise Problem(
                f"Cannot write {path}: {error.strerror}. Give -o another place."
            ) from error
        finally:
            draft.unlink(missing_ok=True)
