"""The packages that we probe. This is the only module below `checks/` that names them."""

from dataclasses import dataclass

from packaging.version import Version


@dataclass(frozen=True, kw_only=True)
class Checkout:
    """Where the repository of a release line keeps its packages."""

    folder: str  # The subject's, relative to the root.
    siblings: tuple[str, ...] = ()  # Folders of packages that are built from the same commit, if they exist.


@dataclass(frozen=True, kw_only=True)
class ReleaseLine:
    """A package whose releases can be the subject of a command."""

    package: str  # Its canonical name on the index.
    first_release: str  # The oldest release on record, where `all` starts.
    oldest_usable: str = "0"  # The probes cannot be compared on anything older.
    module: str  # If this cannot be imported, the environment is broken.
    preload: tuple[str, ...]  # Imported once in a worker, before it forks for each job.
    companions: tuple[str, ...] = ()  # Installed beside it, because probes need them.
    # Its folders in the catalogue. A folder that no line names belongs to the default line.
    areas: tuple[str, ...] = ()
    also_probed: tuple[str, ...] = ()  # Other lines whose probes run on its releases.
    # The other lines that its probes import. A move of one of those can change what they show.
    builds_on: tuple[str, ...] = ()
    drivers: tuple[str, ...] = ()  # Packages that the probes of no other line import.
    needs_postgres: bool = False  # Whether its probes need a PostgreSQL server.
    probes_older_releases: bool = False  # Whether its probes also run on releases from before the record.
    # Where `blindspots` counts lines: the start of a file's path in site-packages, and the packages that it is in.
    measured_folder: str = ""
    measured_packages: tuple[str, ...] = ()
    checkout: Checkout | None = None

    def has_probes_for(self, release: Version) -> bool:
        return self.probes_older_releases or release.release >= Version(self.first_release).release


SQLITE_SAVER = "langgraph-checkpoint-sqlite"
POSTGRES_SAVER = "langgraph-checkpoint-postgres"
# The server and its tools. A graph does not import these.
SERVER_PACKAGES = ("langgraph-cli", "langgraph-api", "langgraph-runtime-inmem")

# Features that an environment may lack without any release having changed, and what brings each.
OPTIONAL_FEATURES = {
    "langgraph.checkpoint.sqlite": SQLITE_SAVER,
    "langgraph.store.sqlite": SQLITE_SAVER,
    "langgraph.cache.sqlite": SQLITE_SAVER,
    "aiosqlite": "aiosqlite",
    "os:": "an operating system that has it",
}

# The line that a bare release such as `1.2.11` belongs to.
DEFAULT_LINE = ReleaseLine(
    package="langgraph",
    first_release="0.6.0",
    oldest_usable="0.2.71",  # The first whose langgraph-checkpoint has `InMemorySaver`.
    module="langgraph.graph",
    preload=("langgraph.graph", "langgraph.checkpoint.memory", "langgraph.func", "langgraph.prebuilt"),
    companions=(SQLITE_SAVER,),
    probes_older_releases=True,
    builds_on=("langchain-core",),
    measured_folder="langgraph/",
    measured_packages=("langgraph", "langgraph-checkpoint", "langgraph-prebuilt"),
    checkout=Checkout(
        folder="libs/langgraph",
        siblings=("libs/checkpoint", "libs/prebuilt", "libs/checkpoint-sqlite", "libs/sdk-py"),
    ),
)
POSTGRES_LINE = ReleaseLine(
    package=POSTGRES_SAVER,
    first_release="2.0.21",
    oldest_usable="2.0.17",  # With its dependencies of the day. The kit needs `InMemorySaver`.
    module="langgraph.checkpoint.postgres",
    preload=("langgraph.graph", "langgraph.checkpoint.postgres", "langgraph.checkpoint.postgres.aio"),
    companions=("langgraph", "psycopg[binary]"),
    areas=("postgres",),
    builds_on=("langgraph", "langchain-core"),
    drivers=("psycopg", "psycopg-binary", "psycopg-c", "psycopg-pool"),
    needs_postgres=True,
    probes_older_releases=True,
    measured_folder="langgraph/",
    measured_packages=(POSTGRES_SAVER,),
)
_OTHER_LINES = (
    ReleaseLine(
        package="langchain",
        first_release="1.0.0",
        module="langchain.agents",
        preload=("langchain.agents", "langchain.agents.middleware", "langgraph.checkpoint.memory"),
        areas=("agents", "middleware"),
        also_probed=("langchain-core",),
        builds_on=("langgraph", "langchain-core"),
        measured_folder="langchain/agents/",
        measured_packages=("langchain",),
    ),
    ReleaseLine(
        package="langchain-core",
        first_release="1.0.0",
        module="langchain_core.messages",
        preload=("langchain_core.messages", "langchain_core.tools.base", "langchain_core.language_models.chat_models"),
        areas=("core",),
        measured_folder="langchain_core/",
        measured_packages=("langchain-core",),
    ),
    ReleaseLine(
        package="deepagents",
        first_release="0.5.0",
        module="deepagents",
        preload=("deepagents", "langgraph.checkpoint.memory"),
        areas=("deepagents",),
        builds_on=("langchain", "langgraph", "langchain-core"),
        measured_folder="deepagents/",
        measured_packages=("deepagents",),
    ),
)
# The packages that have probes of their own.
LINES = {line.package: line for line in (DEFAULT_LINE, *_OTHER_LINES, POSTGRES_LINE)}

# The packages most likely to be behind a change, in that order.
FAMILY = (
    "langgraph",
    "langchain",
    "langgraph-checkpoint",
    "langgraph-prebuilt",
    "langchain-core",
    SQLITE_SAVER,
    POSTGRES_SAVER,
    "deepagents",
)

# A locked package that depends on one of these, directly or not, belongs to the stack.
STACK_ROOTS = ("langgraph", "langgraph-checkpoint")
# Parts of the names of packages that are likely to do so.
_RELATED_WORDS = ("langgraph", "langchain", "langsmith", "langmem", "langfuse", "langserve", "agent", "copilot")


def line_of(package: str) -> ReleaseLine:
    """A package with no probes of its own is installed beside the default line, and checked by that line's probes."""
    return LINES.get(package) or ReleaseLine(
        package=package,
        first_release="0",
        module=DEFAULT_LINE.module,
        preload=DEFAULT_LINE.preload,
        companions=(DEFAULT_LINE.package, *DEFAULT_LINE.companions),
        also_probed=(DEFAULT_LINE.package,),
        measured_folder=DEFAULT_LINE.measured_folder,
        measured_packages=DEFAULT_LINE.measured_packages,
    )


def line_of_area(area: str) -> ReleaseLine:
    return next((line for line in LINES.values() if area in line.areas), DEFAULT_LINE)


def is_imported_by(package: str, line: ReleaseLine) -> bool:
    """Whether the line's probes may import the package. Only another line and its drivers are known not to be."""
    package = next((other.package for other in LINES.values() if package in other.drivers), package)
    if package not in LINES and package.startswith(f"{DEFAULT_LINE.package}-"):
        package = DEFAULT_LINE.package
    return package not in LINES or package in (line.package, *line.builds_on)


def release_name(package: str, release: str) -> str:
    """How a release is written as a target and in the record: `1.2.11`, or `langchain==1.4.2`."""
    return release if package == DEFAULT_LINE.package else f"{package}=={release}"


def subject_of(name: str) -> str:
    """The package of a name that starts with a `release_name`."""
    package, equals, _ = name.partition(",")[0].partition("==")
    return package if equals else DEFAULT_LINE.package


def is_stack_name(name: str) -> bool:
    """Whether a canonical package name belongs to the stack, whatever the package depends on."""
    return name in ("langgraph", "langchain", "langchain-core") or name.startswith("langgraph-")


def is_stack_module(module: str) -> bool:
    """Whether it is a module of the stack, or of an integration such as `langchain_openai`."""
    package = module.partition(".")[0]
    return package.startswith("langchain_") or any(package == line.module.partition(".")[0] for line in LINES.values())


def is_related_name(name: str) -> bool:
    """Whether a package's name suggests that it builds on the stack."""
    return any(word in name for word in _RELATED_WORDS)
