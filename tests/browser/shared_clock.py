"""One clock for a server and its browsers, which a test can put forward."""

from datetime import UTC, datetime

# Python runs this on starting, if it is on the path.
_SITECUSTOMIZE = """import pathlib, time
real, lead = time.time_ns, pathlib.Path(__file__).with_name("lead-ms")
time.time_ns = lambda: real() + int(lead.read_text()) * 1_000_000
"""


class SharedClock:
    def __init__(self, site, moment):
        """`site` is a folder on the server's Python path."""
        self.file, self.phones, self.lead_ms = site / "lead-ms", [], 0
        self.turn_to(moment)
        (site / "sitecustomize.py").write_text(_SITECUSTOMIZE)

    def now(self):
        return datetime.now(UTC).timestamp() + self.lead_ms / 1000

    def turn_to(self, moment):
        leap = round((moment.timestamp() - self.now()) * 1000)
        self.lead_ms += leap
        fresh = self.file.with_suffix(".new")
        fresh.write_text(str(self.lead_ms))
        fresh.replace(self.file)
        for phone in self.phones:
            phone.context.clock.fast_forward(leap)

    def drive(self, phone):
        """Puts the phone on this clock. Call again after a relaunch."""
        phone.context.clock.install(time=self.now())
        if phone not in self.phones:
            self.phones.append(phone)
        return phone
