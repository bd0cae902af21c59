"""A scheduler filter that honours the `capabilities:node` hint, which stock Nova ignores."""

from nova.scheduler import filters


class PinHintFilter(filters.BaseHostFilter):
    """Stands in for the filter that TripleO installs."""

    def host_passes(self, host_state, spec_obj):
        pin = spec_obj.get_scheduler_hint("capabilities:node")
        return pin is None or host_state.stats.get("node") == pin
