"""A fake deploy interface whose cleaning takes a while, as erasing a real disk does."""

import threading

from ironic.common import context, states
from ironic.conductor import rpcapi
from ironic.drivers import base
from ironic.drivers.modules import fake


class SlowCleaning(fake.FakeDeploy):
    """Keeps a node in `clean wait` for its `driver_info/cleaning_seconds`."""

    @base.clean_step(priority=10)
    def pretend_to_erase(self, task):
        # Sleeping here would hold the node's lock, and Nova's delete would wait for it.
        seconds = int(task.node.driver_info["cleaning_seconds"])
        threading.Timer(seconds, finish_cleaning, [task.node]).start()
        return states.CLEANWAIT


def finish_cleaning(node):
    conductor = rpcapi.ConductorAPI()
    conductor.continue_node_clean(context.get_admin_context(), node.uuid, conductor.get_topic_for(node))
