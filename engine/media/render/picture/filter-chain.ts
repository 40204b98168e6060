import { AV_BUFFERSRC_FLAG_KEEP_REF, AVERROR_EAGAIN, AVERROR_EOF } from 'node-av/constants';
import {
  FFmpegError,
  Filter,
  type FilterContext,
  FilterGraph,
  FilterInOut,
  Frame,
  type IRational,
} from 'node-av/lib';
import { DRAW_AHEAD_MS } from '#core/formats/write/ass-with-look.ts';
import type { CaptionFiles } from './caption-files.ts';

interface ChainOptions {
  filters: string;
  /** Of the frames' times. */
  timeBase: IRational;
  /** These are drawn last. */
  captions?: CaptionFiles;
}

/** FFmpeg's filters, for frames that are all like the first. */
export class FilterChain implements Disposable {
  private readonly graph = new FilterGraph();
  private readonly source: FilterContext;
  private readonly sink: FilterContext;
  private readonly output = new Frame();

  constructor(first: Frame, { filters, timeBase, captions }: ChainOptions) {
    this.graph.alloc();
    this.output.alloc();
    const { width, height, format, colorSpace, colorRange } = first;
    this.source = this.add('buffer', (filter) =>
      filter.buffersrcParametersSet({ width, height, format, colorSpace, colorRange, timeBase }),
    );
    this.sink = this.add('buffersink');

    const end = captions ? this.addCaptions(captions) : this.sink;
    const ahead = `settb=AVTB,setpts=PTS+${1000 * DRAW_AHEAD_MS}`;
    const inputs = FilterInOut.createList([{ name: 'out', filterCtx: end, padIdx: 0 }]);
    const outputs = FilterInOut.createList([{ name: 'in', filterCtx: this.source, padIdx: 0 }]);
    const parsed = this.graph.parse(`[in]${filters},${ahead}[out]`, inputs, outputs);
    FFmpegError.throwIfError(parsed, 'Reading the filters');
    FFmpegError.throwIfError(this.graph.configSync(), 'Starting the filters');
  }

  /** Paths are set as options. In a filter's text, they could end it and start another. */
  private addCaptions({ scriptPath, fontsFolder }: CaptionFiles): FilterContext {
    const captions = this.add('ass', (filter) => {
      filter.setOption('filename', scriptPath);
      filter.setOption('fontsdir', fontsFolder);
      filter.setOption('shaping', 'complex');
    });
    FFmpegError.throwIfError(captions.link(0, this.sink, 0), 'Adding the captions');
    return captions;
  }

  private add(name: string, configure?: (filter: FilterContext) => unknown): FilterContext {
    const kind = Filter.getByName(name);
    const filter = kind && this.graph.allocFilter(kind, name);
    if (!filter) throw new Error(`FFmpeg has no ${name} filter.`);
    configure?.(filter);
    FFmpegError.throwIfError(filter.init(), `Starting the ${name} filter`);
    return filter;
  }

  /** Each result is valid until the next. Null brings out those that the filters were holding. */
  *filter(frame: Frame | null): Generator<Frame> {
    const result = this.source.buffersrcAddFrameSync(frame, AV_BUFFERSRC_FLAG_KEEP_REF);
    FFmpegError.throwIfError(result, 'Filtering');
    while (true) {
      this.output.unref();
      const answer = this.sink.buffersinkGetFrameSync(this.output);
      if (answer === AVERROR_EAGAIN || answer === AVERROR_EOF) return;
      FFmpegError.throwIfError(answer, 'Filtering');
      yield this.output;
    }
  }

  [Symbol.dispose](): void {
    this.output.free();
    this.graph.free();
  }
}
