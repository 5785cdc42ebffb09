# The inference.yml that paddleocr needs beside each network, for weights that come without one.
det:
  Global: {model_name: PP-OCRv6_small_det}
  PreProcess:
    transform_ops:
      - DecodeImage: {channel_first: false, img_mode: BGR}
      - DetResizeForTest: null
      - NormalizeImage: {mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225], order: hwc}
      - ToCHWImage: null
  PostProcess: {name: DBPostProcess, thresh: 0.3, box_thresh: 0.5, unclip_ratio: 1.6}
rec:
  Global: {model_name: PP-OCRv6_small_rec}
  PreProcess:
    transform_ops:
      - DecodeImage: {channel_first: false, img_mode: BGR}
      - RecResizeImg: {image_shape: [3, 48, 320]}
  PostProcess: {name: CTCLabelDecode}
