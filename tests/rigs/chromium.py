"""How the tests, the benchmarks and the games tool start Chromium."""

# Chromium records the callers of a few allocations, in about one page in a hundred. On Linux that
# can read past the end of a JSPI stack, and the page crashes.
_NO_SAMPLING = (
    "HeapProfilerReporting:renderer-prob-pct/0",
    "GwpAsanMalloc:ProcessSamplingProbability/0",
    "GwpAsanPartitionAlloc:ProcessSamplingProbability/0",
)
# Our list of features replaces Playwright's, so it repeats them.
_PLAYWRIGHTS = ("CDPScreenshotNewSurface", "SkipListAccountsWithoutGaiaCookies")
FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
    "--enable-features=" + ",".join(_NO_SAMPLING + _PLAYWRIGHTS),
)
