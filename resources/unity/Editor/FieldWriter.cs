using System;
using System.Collections.Generic;
using UnityEditor;
using Object = UnityEngine.Object;

namespace Puzzlewright.Editor
{
    /// <summary>Sets private fields by name, so that it can fill a studio's classes as well as ours.</summary>
    internal static class FieldWriter
    {
        /// <summary>A field that the asset lacks is skipped, and one of another type is reported.</summary>
        public static void Fill(Object asset, object data, Dictionary<string, object> references, Action<string> warn)
        {
            using var serialized = new SerializedObject(asset);
            foreach (var field in data.GetType().GetFields())
            {
                var value = references.TryGetValue(field.Name, out var reference) ? reference : field.GetValue(data);
                var property = serialized.FindProperty("_" + field.Name) ?? serialized.FindProperty(field.Name);
                Write(property, value, warn);
            }
            serialized.ApplyModifiedPropertiesWithoutUndo();
        }

        private static void Write(SerializedProperty property, object value, Action<string> warn)
        {
            if (property == null || value == null) return;
            switch (property.propertyType)
            {
                case SerializedPropertyType.String when value is string text:
                    property.stringValue = text;
                    break;
                case SerializedPropertyType.Integer when value is int whole:
                    property.intValue = whole;
                    break;
                case SerializedPropertyType.Float when value is float || value is int:
                    property.floatValue = Convert.ToSingle(value);
                    break;
                case SerializedPropertyType.Boolean when value is bool flag:
                    property.boolValue = flag;
                    break;
                case SerializedPropertyType.ObjectReference when value is Object asset:
                    property.objectReferenceValue = asset;
                    // Unity leaves a field of another class empty, and says nothing.
                    if (property.objectReferenceValue != asset) goto default;
                    break;
                case SerializedPropertyType.Generic when property.isArray && value is Array items:
                    property.arraySize = items.Length;
                    for (var index = 0; index < items.Length; index++)
                        Write(property.GetArrayElementAtIndex(index), items.GetValue(index), warn);
                    break;
                case SerializedPropertyType.Generic when !property.isArray && !(value is Array || value is IConvertible):
                    foreach (var field in value.GetType().GetFields())
                        Write(property.FindPropertyRelative(field.Name), field.GetValue(value), warn);
                    break;
                default:
                    warn($"The field {property.propertyPath} cannot hold a {value.GetType().Name}, so it was not set.");
                    break;
            }
        }
    }
}
