"""Prints what other programs read in subtitle files, as JSON. Italics are marked with <i>."""

import json
import sys
import xml.etree.ElementTree as xml

import av
import pysubs2
from ttconv.imsc import reader as imsc
from ttconv.scc import reader as scc
from ttconv.srt import writer as srt
from ttconv.stl import reader as stl
from ttconv.vtt import reader as vtt


def cues_in(subtitles):
    plain = pysubs2.SSAFile.from_string(subtitles.to_string("srt"), "srt", keep_html_tags=True)
    return [[cue.start, cue.end, cue.text.replace("\\N", "\n")] for cue in plain]


def by_pysubs2(path):
    return cues_in(pysubs2.load(path, format_="ttml" if path.endswith(".xml") else None))


def by_ttconv(path):
    with open(path, "rb") as file, open(path, encoding="utf-8") as text:
        document = {
            "xml": lambda: imsc.to_model(xml.parse(file)),
            "ttml": lambda: imsc.to_model(xml.parse(file)),
            "stl": lambda: stl.to_model(file),
            "scc": lambda: scc.to_model(text.read()),
            "vtt": lambda: vtt.to_model(text),
        }[path.rsplit(".", 1)[1]]()
    return cues_in(pysubs2.SSAFile.from_string(srt.from_model(document), "srt"))


def by_ffmpeg(path):
    subtitles = pysubs2.SSAFile()
    with av.open(path) as container:
        stream = container.streams.subtitles[0]
        for packet in container.demux(stream):
            decoded = stream.codec_context.decode2(packet) if packet.size else None
            for rectangle in decoded or []:
                start = decoded.pts / 1000
                text = rectangle.ass.decode().split(",", 8)[8]
                subtitles.append(pysubs2.SSAEvent(round(start), round(start + decoded.end_display_time), text))
    return cues_in(subtitles)


READERS = {"pysubs2": by_pysubs2, "ttconv": by_ttconv, "FFmpeg": by_ffmpeg}
print(json.dumps([READERS[reader](path) for reader, path in json.loads(sys.argv[1])]))
