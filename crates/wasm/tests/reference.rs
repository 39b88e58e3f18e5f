//! The reference runs and the trajectory hash. The same tests run natively, and through the bindings in
//! a browser under `wasm-pack test`.

use serde_json::Value;
use wasm_bindgen_test::wasm_bindgen_test;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[cfg(target_arch = "wasm32")]
fn train(spec: &Value) -> Value {
    let trained = argand_wasm::full::engine::train(js_sys::JSON::parse(&spec.to_string()).unwrap(), None);
    let text = js_sys::JSON::stringify(&trained.unwrap().js_value()).unwrap();
    serde_json::from_str(&String::from(text)).unwrap()
}

#[cfg(not(target_arch = "wasm32"))]
fn train(spec: &Value) -> Value {
    serde_json::to_value(
        argand_core::training::train(&serde_json::from_value(spec.clone()).unwrap()).unwrap(),
    )
    .unwrap()
}

fn runs() -> Vec<Value> {
    let files = [
        include_str!("../../../tests/fixtures/reference/paper.json"),
        include_str!("../../../tests/fixtures/reference/general.json"),
    ];
    files.into_iter().flat_map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap()).collect()
}

fn agrees(actual: &Value, expected: &Value) -> bool {
    match expected {
        Value::Number(number) => (actual.as_f64().unwrap() - number.as_f64().unwrap()).abs() <= 1e-9,
        Value::Array(items) => {
            actual.as_array().unwrap().len() == items.len()
                && items.iter().enumerate().all(|(i, item)| agrees(&actual[i], item))
        }
        Value::Object(fields) => fields.iter().all(|(name, field)| agrees(&actual[name], field)),
        _ => actual == expected,
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn all_76_reference_runs_are_reproduced() {
    assert_eq!(runs().len(), 76);
    for run in runs() {
        let actual = train(&run["spec"]);
        assert!(agrees(&actual, &run["expected"]), "{}: {actual}", run["name"]);
    }
}

/// The vector instructions differ between wasm and every native target, most of all around NaN.
#[wasm_bindgen_test(unsupported = test)]
fn tanh_in_lanes_equals_tanh_alone() {
    use argand_core::kernel::{Lanes, Pack, tanh};
    for x in [0.0, -0.0, 5e-324, 0.3, -7.0, 20.0, f64::MAX, f64::NEG_INFINITY] {
        assert_eq!(tanh(Pack::<2>::from(x)).get(1).to_bits(), tanh(x).to_bits());
    }
    assert!(tanh(Pack::<2>::from(f64::NAN)).get(1).is_nan());
}

fn numbers(value: &Value) -> Vec<f64> {
    value
        .as_array()
        .map_or_else(|| vec![value.as_f64().unwrap()], |items| items.iter().flat_map(numbers).collect())
}

/// FNV-1a over the bits of every error and weight after 1, 2, 4 … 256 cycles of every reference run.
/// `tests/support/hash.js` does the same for the shipped engine.
#[wasm_bindgen_test(unsupported = test)]
fn trajectories_are_the_same_to_the_last_bit() {
    let mut hash = 0x811c_9dc5_u32;
    for mut run in runs() {
        for power in 0..9 {
            run["spec"]["maxCycles"] = (1 << power).into();
            let trained = train(&run["spec"]);
            let weights = ["w", "b", "v", "c"].map(|name| &trained["network"][name]);
            // Adding 0 turns −0 into 0, as JSON does.
            for byte in [&trained["error"]]
                .into_iter()
                .chain(weights)
                .flat_map(numbers)
                .flat_map(|x| (x + 0.0).to_le_bytes())
            {
                hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            }
        }
    }
    assert_eq!(format!("{hash:08x}"), include_str!("../../../tests/fixtures/trajectory-hash.txt").trim());
}
