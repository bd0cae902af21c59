"""kubespray.ts in Python: a virtual control plane behind kube-vip, and baremetal GPU workers spread over racks."""

from pathlib import Path

from cdktf import App, TerraformStack
from cdktf_openstack_pools import (
    AnsibleInventory,
    Cluster,
    Inventory,
    Network,
    Placement,
    Taint,
    VirtualAddress,
    openstack,
)

DATA = Path(__file__).resolve().parent.parent / "data"

app = App()
stack = TerraformStack(app, "kubespray")
openstack.OpenstackProvider(stack, "openstack", cloud="ml")
admin = openstack.OpenstackProvider(stack, "admin", alias="admin", cloud="admin")

network = Network.from_name("datacentre")
cluster = Cluster(
    stack,
    "cluster",
    name="ml",
    image="ubuntu-24.04",
    network=network,
    key_pair="ops",
    api_endpoint=VirtualAddress(stack, "api", name="ml-api", network=network),
    inventory=Inventory.from_file(str(DATA / "racks.csv")),
    flavor_provider=admin,
)
cluster.add_control_plane(flavor="m1.medium", replicas=3)
cluster.add_worker_pool(
    "gpu",
    flavor="bm.gpu",
    replicas=3,
    placement=Placement.pinned(selector="gpu=a100", spread_by="rack"),
    config_drive=True,
    allowed_address_pairs=["10.233.64.0/18"],
    labels={"accelerator": "a100"},
    taints=[Taint(key="nvidia.com/gpu", effect="NoSchedule")],
)
AnsibleInventory(stack, "inventory", cluster=cluster, ssh_user="ubuntu")

app.synth()
