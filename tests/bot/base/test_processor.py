from bot.base import processor


def test_the_load_is_light_until_a_busy_stretch_and_again_after_a_quiet_one(monkeypatch):
    clocks = {"wall": 0.0, "used": 0.0}
    monkeypatch.setattr(processor, "perf_counter", lambda: clocks["wall"])
    monkeypatch.setattr(processor, "process_time", lambda: clocks["used"])
    load, seen = processor.ProcessorLoad(), []

    for wall, used in ((0.1, 0.1), (0.5, 0.4), (0.9, 0.4), (1.5, 0.5)):
        clocks.update(wall=wall, used=used)
        seen.append(load.is_light())

    assert seen == [True, False, False, True]
