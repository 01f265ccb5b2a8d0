"""Every ctypes structure and constant, against what the C compiler makes of the headers."""

import ctypes
import shutil
import subprocess
from pathlib import Path

import pytest

from jungle_motion.controllers.wiimote.libcwiid import cwiid, report_filter
from jungle_motion.controllers.wiimote.linux import bluez

pytestmark = pytest.mark.skipif(
    not (shutil.which("cc") and Path("/usr/include/cwiid.h").exists()),
    reason="about Linux: needs `sudo apt install gcc libcwiid-dev libbluetooth-dev`",
)

HEADERS = ["stddef.h", "stdio.h", "time.h", "sys/ioctl.h", "sys/socket.h", "linux/filter.h"]
HEADERS += ["bluetooth/bluetooth.h", "bluetooth/hci.h", "bluetooth/l2cap.h", "cwiid.h"]
STRUCTURES = {
    cwiid.Timespec: "struct timespec",
    cwiid.StatusMesg: "struct cwiid_status_mesg",
    cwiid.BtnMesg: "struct cwiid_btn_mesg",
    cwiid.AccMesg: "struct cwiid_acc_mesg",
    cwiid.NunchukMesg: "struct cwiid_nunchuk_mesg",
    cwiid.Mesg: "union cwiid_mesg",
    bluez.SockaddrL2: "struct sockaddr_l2",
    bluez.HciDevInfo: "struct hci_dev_info",
    bluez.HciConnInfo: "struct hci_conn_info",
    bluez.HciConnListReq: "struct hci_conn_list_req",
    bluez.SockaddrHci: "struct sockaddr_hci",
    bluez.HciFilter: "struct hci_filter",
    report_filter.Instruction: "struct sock_filter",
    report_filter.Program: "struct sock_fprog",
}
OUR_OWN = {"LISTED_LINKS"}


def constants(module):
    return {
        name: value
        for name, value in vars(module).items()
        if name.isupper() and type(value) is int and name not in OUR_OWN
    }


def in_c(expressions, folder):
    lines = [f"#include <{header}>" for header in HEADERS]
    prints = [f'printf("%lu\\n", (unsigned long)({expression}));' for expression in expressions]
    (folder / "probe.c").write_text("\n".join([*lines, "int main(void) {", *prints, "}"]))
    subprocess.run(["cc", "probe.c", "-o", "probe"], cwd=folder, check=True)
    values = map(int, subprocess.check_output([folder / "probe"]).split())
    return dict(zip(expressions, values, strict=True))


def test_constants(tmp_path):
    ours = {f"CWIID_{name}": value for name, value in constants(cwiid).items()}
    ours |= {f"CWIID_EXT_{kind.name}": kind.value for kind in cwiid.Ext}
    ours |= constants(bluez)
    ours |= {
        "SO_ATTACH_FILTER": report_filter.SO_ATTACH_FILTER,
        "BPF_LD | BPF_B | BPF_ABS": report_filter.LOAD_BYTE,
        "BPF_ALU | BPF_AND | BPF_K": report_filter.AND,
        "BPF_JMP | BPF_JEQ | BPF_K": report_filter.IF_EQUAL,
        "BPF_RET | BPF_K": report_filter.RETURN,
    }
    assert {"CWIID_BTN_A", "HCIGETDEVINFO"} < ours.keys()
    assert in_c(ours, tmp_path) == ours


def test_structures(tmp_path):
    ours = {}
    for structure, name in STRUCTURES.items():
        ours[f"sizeof({name})"] = ctypes.sizeof(structure)
        for field, _ in structure._fields_:
            if not field.startswith("_"):
                ours[f"offsetof({name}, {field})"] = getattr(structure, field).offset
                ours[f"sizeof((({name} *)0)->{field})"] = getattr(structure, field).size
    # In C its array is open-ended.
    listed = ours.pop("sizeof(((struct hci_conn_list_req *)0)->conn_info)")
    ours["sizeof(struct hci_conn_list_req)"] -= listed
    assert in_c(ours, tmp_path) == ours


def test_no_structure_is_left_out():
    declared = {
        value
        for module in (cwiid, bluez, report_filter)
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, ctypes.Structure | ctypes.Union)
    }
    assert declared == STRUCTURES.keys()
