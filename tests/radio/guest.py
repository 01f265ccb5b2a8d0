"""Debian's kernel in QEMU, which sees this machine's files read-only and has no network."""

import asyncio
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from jungle_motion.events import now
from tests.radio.adapter import Adapter

TOOLS = ("qemu-system-x86_64", "busybox", "cpio", "depmod", "apt-get", "gcc")
PATIENCE = 400  # seconds; without KVM the guest is many times slower than the machine
MODULES = "virtio_pci virtio_console 9pnet_virtio 9p drbg ecdh_generic hci_uart uhid hid-generic"
BUILD = f"""
set -e
apt-get download -qq bluez $(apt-cache depends linux-image-amd64 | awk '/Depends/ {{print $2}}')
for deb in *.deb; do dpkg-deb -x $deb debs; done
version=$(ls debs/lib/modules)
depmod -b debs $version
mkdir -p root/bin root/modules
cp $(command -v busybox) $(find debs -type f -name btattach -o -type f -name hciconfig) root/bin
modprobe -d debs -S $version -a --show-depends {MODULES} |
  awk '/^insmod/ && !seen[$2]++ {{print $2}}' |
  while read module; do cp $module root/modules; basename $module; done > root/modules/order
mv debs/boot/vmlinuz-$version vmlinuz
rm -r debs *.deb
"""
INIT = """#!/bin/busybox sh
/bin/busybox --install -s /bin
for module in $(cat /modules/order); do insmod /modules/$module; done
mkdir /host
mount -t 9p -o trans=virtio,ro,cache=loose,msize=524288 host /host
mount -t proc proc /host/proc; mount -t sysfs sys /host/sys; mount -t devtmpfs dev /host/dev
mkdir /host/dev/shm /host/dev/out; mount -t tmpfs shm /host/dev/shm
mount -t 9p -o trans=virtio,msize=524288 out /host/dev/out
cp /bin/btattach /bin/hciconfig /job /host/dev/shm
chroot /host /bin/sh /dev/shm/job
poweroff -f
"""
JOB = """export PATH=/dev/shm:{path} HOME=/dev/shm JUNGLE_MOTION_HOME={home} LANG=C.UTF-8
export SDL_JOYSTICK_DISABLE_UDEV=1
for n in {adapters}; do
  btattach -B /dev/hvc$n >/dev/null &
  until hciconfig hci$n up 2>/dev/null; do sleep 0.2; done
done
echo 1 >/sys/module/hid/parameters/ignore_special_drivers
cd /dev/out
while true; do
  if [ -e order ]; then mv order taken; . ./taken; mv taken obeyed; fi
  sleep 0.2
done
"""


def build(cache):
    if not (cache / "vmlinuz").exists():
        shutil.rmtree(cache)
        cache.mkdir()
        subprocess.run(["sh", "-c", BUILD], cwd=cache, check=True)


class Guest:
    def __init__(self, shared, machine):
        self._shared, self._machine = shared, machine

    def run(self, script):
        """In the guest's one shell, in the folder that `read` reads."""
        (self._shared / "draft").write_text(script)
        (self._shared / "draft").rename(self._shared / "order")
        self.wait_for((self._shared / "obeyed").exists)
        (self._shared / "obeyed").unlink()

    def compile(self, source):
        """A C file becomes a program in the guest's folder."""
        subprocess.run(["gcc", "-O1", "-o", self._shared / source.stem, source, "-lm"], check=True)

    def read(self, name):
        file = self._shared / name
        return file.read_text(errors="replace") if file.exists() else ""

    def wait_for(self, condition):
        deadline = now() + PATIENCE
        while not condition():
            alive = self._machine.poll() is None
            assert alive and now() < deadline, self.read("console")[-2000:] + self.read("log")
            time.sleep(0.05)


@contextmanager
def booted(cache, adapters, remotes):
    with tempfile.TemporaryDirectory() as folder:  # short enough for a socket's path
        work = Path(folder)
        (work / "out").mkdir()
        _write_initrd(cache, work, adapters)
        with (
            _serving(work, adapters, remotes),
            subprocess.Popen(_qemu(cache, work, adapters), stdin=subprocess.DEVNULL) as machine,
        ):
            try:
                yield Guest(work / "out", machine)
            finally:
                machine.kill()


@contextmanager
def _serving(work, adapters, remotes):
    ready, over = threading.Event(), threading.Event()

    async def serve():
        servers = [
            await asyncio.start_unix_server(Adapter(n, remotes).serve, work / f"hci{n}")
            for n in range(adapters)
        ]
        ready.set()
        await asyncio.to_thread(over.wait)
        for server in servers:
            server.close()

    thread = threading.Thread(target=asyncio.run, args=(serve(),))
    thread.start()
    try:
        assert ready.wait(PATIENCE)
        yield
    finally:
        over.set()
        thread.join()


def _write_initrd(cache, work, adapters):
    root = shutil.copytree(cache / "root", work / "root")
    (root / "init").write_text(INIT)
    (root / "init").chmod(0o755)
    job = JOB.format(
        path=shlex.quote(f"{Path(sys.executable).parent}:{os.defpath}"),
        home=shlex.quote(os.environ["JUNGLE_MOTION_HOME"]),
        adapters=" ".join(map(str, range(adapters))),
    )
    (root / "job").write_text(job)
    subprocess.run("find . | cpio -o -H newc --quiet > ../initrd", shell=True, cwd=root, check=True)


def _qemu(cache, work, adapters):
    words = f"""qemu-system-x86_64 -accel tcg -cpu max -smp 2 -m 2G -nodefaults -display none
        -no-reboot -initrd {work}/initrd -serial file:{work}/out/console -device virtio-serial
        -virtfs local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap
        -virtfs local,path={work}/out,mount_tag=out,security_model=none""".split()
    for n in range(adapters):
        words += ["-chardev", f"socket,id=hci{n},path={work}/hci{n}"]
        words += ["-device", f"virtconsole,chardev=hci{n}"]
    options = "console=ttyS0 quiet panic=-1 mitigations=off"
    return [*words, "-kernel", cache / "vmlinuz", "-append", options]
